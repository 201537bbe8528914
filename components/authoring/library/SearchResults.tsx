import { useRouter } from "next/navigation";
import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Tick } from "@/components/ui/Field";
import { Link } from "@/components/ui/Link";
import { Notice } from "@/components/ui/Notice";
import { useCall } from "@/components/sync/useCall";
import { SEARCH_LIMITS } from "@/lib/authoring/library/library";
import type { ListTargets, SendQuestions, SendTarget, Sent } from "@/lib/authoring/library/library";
import { plainMaths } from "@/lib/quiz/plain-maths";
import type { Found, Hit } from "@/lib/server/authoring/library/search";
import { EmptyShelf } from "./EmptyShelf";
import styles from "./LibraryPage.module.css";
import { rowAnchor } from "./place";
import { QuizPager } from "./QuizPager";
import { QuizRows } from "./QuizRows";
import rows from "./Rows.module.css";
import { SendQuestionsDialog } from "./SendQuestionsDialog";
import type { Desk } from "./useDesk";

interface Props {
  query: string;
  found: Found;
  listTargets: ListTargets;
  send: SendQuestions;
  desk: Desk;
}

function HitRow(props: { hit: Hit; isSelected: boolean; onToggle: () => void }): ReactElement {
  const { id, text, answer, quizId, quizName, inPack } = props.hit;
  const t = useTranslations("library.search");
  return (
    <li id={rowAnchor(id)} className={rows.hit}>
      <Tick
        className={rows.tick}
        label={<span className="spoken">{t("select", { text: plainMaths(text) })}</span>}
        checked={props.isSelected}
        onChange={props.onToggle}
      />
      <div className={rows.question}>
        <Link href={`/quizmaster/quiz/${quizId}#question-${id}`}>
          <Written text={text} />
        </Link>
      </div>
      <div className={rows.answer}>
        <Written text={answer} />
      </div>
      <div className={rows.source}>
        {quizName} {inPack && <span className={rows.tag}>{t("pack")}</span>}
      </div>
    </li>
  );
}

function Hits({ found: { hits, isCapped }, listTargets, send, desk }: Props): ReactElement {
  const t = useTranslations("library");
  const router = useRouter();
  const [ticked, setTicked] = useState<string[]>([]);
  const [targets, setTargets] = useState<SendTarget[]>();
  const { call } = useCall("library");
  const selected = hits.filter(({ id }) => ticked.includes(id));
  const allSelected = selected.length === hits.length;
  const toggle = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);

  function onDone({ way, count, quizId, quizName: name, turnedOnLong }: Sent): void {
    const long = String(turnedOnLong);
    setTargets(undefined);
    setTicked([]);
    desk.tell({ tone: "good", text: t(`send.done.${way}`, { count, name, long }), quizId });
    router.refresh();
  }

  return (
    <section aria-label={t("search.questions")} className={styles.shelf}>
      <h2>{t("search.questions")}</h2>
      {isCapped && <Notice tone="warn">{t("search.capped", { limit: SEARCH_LIMITS.hits })}</Notice>}
      <div className={styles.selection}>
        <Tick
          label={t("search.selectAll")}
          checked={allSelected}
          onChange={() => setTicked(allSelected ? [] : hits.map(({ id }) => id))}
        />
        <span className={styles.aside}>{t("search.selected", { count: selected.length })}</span>
        <Button
          disabled={selected.length === 0}
          onClick={() =>
            call(listTargets, {
              onDone: setTargets,
              onRefused: (_, text) => desk.tell({ tone: "bad", text }),
            })
          }
        >
          {t("search.send")}
        </Button>
      </div>
      <ul className={classes("ruled-list", rows.rows)}>
        {hits.map((hit) => (
          <HitRow
            key={hit.id}
            hit={hit}
            isSelected={ticked.includes(hit.id)}
            onToggle={() => toggle(hit.id)}
          />
        ))}
      </ul>
      {targets && (
        <SendQuestionsDialog
          questionIds={selected.map(({ id }) => id)}
          targets={targets}
          canMove={!selected.some(({ inPack }) => inPack)}
          send={send}
          onDone={onDone}
          onClose={() => setTargets(undefined)}
        />
      )}
    </section>
  );
}

export function SearchResults(props: Props): ReactElement {
  const { query, found, desk } = props;
  const t = useTranslations("library.search");
  if (found.quizzes.length + found.hits.length === 0) {
    return <EmptyShelf title={t("nothing", { query })} text={t("nothingText")} />;
  }
  return (
    <>
      {found.quizzes.length > 0 && (
        <section aria-label={t("quizzes")} className={styles.shelf}>
          <h2>{t("quizzes")}</h2>
          <QuizRows quizzes={found.quizzes} desk={desk} />
          <QuizPager paging={found.paging} query={query} />
        </section>
      )}
      {found.hits.length > 0 && <Hits key={query} {...props} />}
    </>
  );
}
