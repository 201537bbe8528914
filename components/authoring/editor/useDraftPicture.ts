import { useEffect } from "react";
import type { ComponentProps, RefObject, SyntheticEvent } from "react";
import { flushSync } from "react-dom";
import { carryOnIn, controlOf } from "@/components/quiz/editing/form-controls";
import type { Draft } from "@/lib/authoring/editor/draft";
import { useEditing } from "./useEditing";
import { pastedFile, usePictureUpload } from "./usePictureUpload";
import type { PictureUpload } from "./usePictureUpload";

/** A draft's picture upload, and the handlers that let its form take a pasted or dropped one. */
export function useDraftPicture(
  form: RefObject<HTMLElement | null>,
  draftName: string,
  { draft, onChange }: { draft: Draft; onChange: (draft: Draft) => void },
): [PictureUpload, Pick<ComponentProps<"div">, "onPaste" | "onDragOver" | "onDrop">] {
  const { uploading } = useEditing();
  const upload = usePictureUpload((stored) => {
    // The focus moves on only from the upload button, or from the body, where Safari leaves it.
    const isWaiting = [controlOf(form.current, "choosePicture"), document.body].some(
      (element) => element === document.activeElement,
    );
    flushSync(() => onChange({ ...draft, picture: { ...stored, alt: draft.picture?.alt ?? "" } }));
    if (isWaiting) carryOnIn(controlOf(form.current, "picture"));
  });

  useEffect(() => {
    if (upload.isSending) uploading.add(draftName);
    return () => void uploading.delete(draftName);
  }, [upload.isSending, uploading, draftName]);

  function takeFile(event: SyntheticEvent, file: File | undefined): void {
    if (!file) return;
    event.preventDefault();
    upload.send(file);
  }

  return [
    upload,
    {
      onPaste: (event) => takeFile(event, pastedFile(event.clipboardData)),
      onDragOver: (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
      onDrop: (event) => takeFile(event, event.dataTransfer.files[0]),
    },
  ];
}
