import type { DrawnForm } from "@/components/quiz/printed/drawing";
import { Offers } from "@/components/quiz/printed/Offers";
import { orderForm, offers } from "@/lib/authoring/paper/forms/order";

export const orderOnPaper: DrawnForm = {
  ...orderForm,
  Room: ({ question }) => <Offers offers={offers(question)} box={orderForm.box} isColumn />,
};
