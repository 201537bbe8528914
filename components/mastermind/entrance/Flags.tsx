import type { ReactElement } from "react";
import type { Locale } from "@/lib/i18n/locales";

const STRIPE = 16 / 13;
/** Nine rows, of six and five stars in turn. */
const STARS = Array.from(
  { length: 99 },
  (_, at) => [(at % 11) + 1, Math.floor(at / 11) + 1] as const,
).filter(([column, row]) => (column + row) % 2 === 0);

export function Flag({ locale }: { locale: Locale }): ReactElement {
  return locale === "nb" ? (
    <svg viewBox="0 0 22 16" aria-hidden="true">
      <path d="M0 0h22v16H0z" fill="#ba0c2f" />
      <path d="M0 8h22M8 0v16" stroke="#fff" strokeWidth="4" />
      <path d="M0 8h22M8 0v16" stroke="#00205b" strokeWidth="2" />
    </svg>
  ) : (
    <svg viewBox="0 0 22 16" aria-hidden="true">
      <path d="M0 0h22v16H0z" fill="#fff" />
      <path d="M11 0v16" stroke="#b31942" strokeWidth="22" strokeDasharray={STRIPE} />
      <path d={`M0 0h10v${7 * STRIPE}H0z`} fill="#0a3161" />
      {STARS.map(([column, row]) => (
        <path
          key={`${column} ${row}`}
          d="m0-.34.2.62-.52-.39h.64l-.52.39z"
          transform={`translate(${((column * 10) / 12).toFixed(2)} ${(row * 0.7 * STRIPE).toFixed(2)})`}
          fill="#fff"
        />
      ))}
    </svg>
  );
}
