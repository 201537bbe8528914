import { useEffect, useEffectEvent, useState } from "react";
import { request } from "@/components/sync/request";
import { refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { LIMITS } from "@/lib/quiz/limits";
import type { Picture, PictureRefusal } from "@/lib/quiz/picture";

type Stored = Omit<Picture, "alt">;
type Failure = PictureRefusal | "signedOut" | "diskFull" | "unsent";

const PATIENCE_MS = 120_000;

export interface PictureUpload {
  isSending: boolean;
  failure: Failure | undefined;
  send: (file: File) => void;
  cancel: () => void;
}

async function upload(file: File): Promise<Result<Stored, Failure>> {
  if (file.size > LIMITS.uploadBytes) return refuse("pictureTooLarge");
  const sent = await request<Result<Stored, Failure>>("/api/pictures", {
    body: file,
    patienceMs: PATIENCE_MS,
  });
  if (sent.ok) return sent.value;
  const { code } = sent.refusal;
  return refuse(code === "diskFull" || code === "signedOut" ? code : "unsent");
}

/** The latest `onStored` is called, so that text typed during the upload is kept. */
export function usePictureUpload(onStored: (stored: Stored) => void): PictureUpload {
  const [file, setFile] = useState<File>();
  const [failure, setFailure] = useState<Failure>();
  const finish = useEffectEvent((sent: Result<Stored, Failure>) => {
    if (sent.ok) onStored(sent.value);
    else setFailure(sent.refusal.code);
    setFile(undefined);
  });
  useEffect(() => {
    let isWanted = true;
    if (file) void upload(file).then((sent) => isWanted && finish(sent));
    return () => void (isWanted = false);
  }, [file]);

  const choose = (chosen?: File): void => {
    setFailure(undefined);
    setFile(chosen);
  };
  return { isSending: file !== undefined, failure, send: choose, cancel: () => choose() };
}

/** A pasted file, unless it is only the picture that Word or Excel adds to copied text. */
export function pastedFile({ files, types }: DataTransfer): File | undefined {
  return types.includes("text/plain") && types.includes("text/html") ? undefined : files[0];
}
