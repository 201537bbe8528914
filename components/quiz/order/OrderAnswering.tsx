import { useRef, useState } from "react";
import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { ControlProps } from "@/components/quiz/common/control";
import { startDrag } from "@/components/quiz/common/drag";
import { Item, Picking } from "@/components/quiz/common/Picking";
import picking from "@/components/quiz/common/Picking.module.css";
import { classes } from "@/components/ui/classes";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { placingOf, withItemAt, withoutItem } from "@/lib/quiz/types/order/placing";
import type { Placing } from "@/lib/quiz/types/order/placing";
import styles from "./OrderAnswering.module.css";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** A tap sends an item to the first empty place, or takes it back. The dealt items never move. */
export function OrderAnswering(props: ControlProps): ReactElement {
  const { question, given, onChange } = props;
  const { choices: items = [], language } = question;
  const t = useTranslations("answering.order");
  const list = useRef<HTMLOListElement>(null);
  const [latest, setLatest] = useState<{ placing: Placing; said: string }>();
  const placing = placingOf(items, given, latest?.placing);
  const next = placing.indexOf(undefined);
  const textOf = (item: number | undefined): string => items[item ?? -1] ?? "";

  const change = (item: number, place: number | undefined): void => {
    const after =
      place === undefined ? withoutItem(placing, item) : withItemAt(placing, item, place);
    const number = (place ?? placing.indexOf(item)) + 1;
    const values = { item: plainMaths(textOf(item)), number, count: items.length };
    setLatest({ placing: after, said: t(place === undefined ? "takenBack" : "placed", values) });
    onChange(after.map(textOf));
  };
  const moveByKey = (event: KeyboardEvent, item: number | undefined, from: number): void => {
    const place = from + (STEPS[event.key] ?? NaN);
    if (item === undefined || !(place in placing)) return;
    event.preventDefault();
    change(item, place);
    list.current?.querySelectorAll("button")[place]?.focus();
  };

  return (
    <Picking control={props} how={t("how")} said={latest?.said}>
      <div className={styles.sides}>
        <div role="group" aria-label={t("items")} className={picking.tiles}>
          {items.map((text, item) => {
            const number = placing.indexOf(item) + 1;
            return (
              <button
                key={item}
                type="button"
                aria-pressed={number > 0}
                className={classes(picking.tile, number > 0 && picking.hollow)}
                onClick={() => change(item, number > 0 ? undefined : next)}
                onPointerDown={(event) => startDrag(event, (place) => change(item, place))}
              >
                <Item text={text} language={language} />
                {number > 0 && (
                  <>
                    <span className="spoken">, {t("at", { number })}</span>
                    <b aria-hidden="true" className={styles.badge}>
                      {number}
                    </b>
                  </>
                )}
              </button>
            );
          })}
        </div>
        <ol ref={list} aria-label={t("yours")} className={styles.places}>
          {placing.map((item, place) => (
            <li key={place} data-place={place}>
              <button
                type="button"
                aria-disabled={item === undefined}
                tabIndex={item === undefined ? -1 : undefined}
                className={classes(
                  picking.tile,
                  item === undefined ? picking.hollow : picking.chosen,
                  place === next && styles.next,
                )}
                onClick={() => item !== undefined && change(item, undefined)}
                onKeyDown={(event) => moveByKey(event, item, place)}
                onPointerDown={(event) =>
                  item !== undefined && startDrag(event, (to) => change(item, to))
                }
              >
                <b className={styles.number}>{place + 1}</b>{" "}
                {item === undefined ? (
                  <span className="spoken">{t("empty")}</span>
                ) : (
                  <>
                    <Item text={textOf(item)} language={language} />
                    <span className={styles.grip} />
                  </>
                )}
              </button>
            </li>
          ))}
        </ol>
      </div>
    </Picking>
  );
}
