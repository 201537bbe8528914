"use client";

import type { ReactElement } from "react";
import { LinkButton } from "@/components/ui/Button";
import styles from "./Games.module.css";

interface Props {
  title?: string;
  text: string;
  way: { href: string; label: string };
}

const CUP = "M-17-58h34c0 22-5 30-13 33v12c7 1 11 5 11 13h-30c0-8 4-12 11-13v-12c-8-3-13-11-13-33z";
const HANDLES = "M-17-52h-10c0 12 5 17 14 18M17-52h10c0 12-5 17-14 18";

/** A shelf with the outlines of cups that are yet to be won. */
export function TrophyShelf({ title, text, way }: Props): ReactElement {
  return (
    <div className={styles.empty}>
      <svg viewBox="0 0 240 112" fill="none" strokeLinecap="round" aria-hidden="true">
        <g stroke="var(--line-strong)" strokeWidth="2.5" strokeDasharray="4 6">
          <path d={CUP + HANDLES} transform="translate(44 88) scale(.8)" />
          <path d={CUP + HANDLES} transform="translate(196 88) scale(.8)" />
        </g>
        <g transform="translate(120 88) scale(1.35)" stroke="var(--ink)" strokeWidth="2">
          <path d={HANDLES} />
          <path d={CUP} fill="#f4c453" strokeLinejoin="round" />
        </g>
        <path d="M4 89h232v9H4zM30 98h14l-14 14zM210 98h-14l14 14z" fill="#a96b59" />
      </svg>
      {title && <h2>{title}</h2>}
      <p>{text}</p>
      <LinkButton href={way.href} tone="primary" className="screen-only">
        {way.label}
      </LinkButton>
    </div>
  );
}
