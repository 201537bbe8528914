import type { DrawnForm } from "@/components/quiz/printed/drawing";
import { Offers } from "@/components/quiz/printed/Offers";
import { choicesForm, offers } from "@/lib/authoring/paper/forms/choices";

export const choicesOnPaper: DrawnForm = {
  ...choicesForm,
  Room: ({ question }) => <Offers offers={offers(question)} box={choicesForm.box} />,
};
