// A finished game is never cleared as abandoned, so a missing one is private or deleted.
export { default } from "@/app/not-found";
