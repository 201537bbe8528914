import type { DrawnForm } from "@/components/quiz/printed/drawing";
import { Pairs } from "@/components/quiz/printed/Offers";
import { matchForm, prompts } from "@/lib/authoring/paper/forms/match";
import { lettered } from "@/lib/authoring/paper/forms/schemes";

export const matchOnPaper: DrawnForm = {
  ...matchForm,
  Room: ({ question }) => (
    <Pairs prompts={prompts(question)} offers={lettered(question)} hasBoxes />
  ),
};
