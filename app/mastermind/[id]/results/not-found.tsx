// A finished game is never put away, so what is not found here is private or deleted.
export { default } from "@/app/not-found";
