import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Standing } from "../../../shared/records/records.ts";
import { useAnswer } from "../../backend/backend.ts";
import { t } from "../../i18n/i18n.ts";
import { nameOf } from "../../i18n/names.ts";
import { Button } from "../../ui/button.tsx";
import { Face } from "../../ui/face.tsx";
import { Page } from "../common/page.tsx";
import { PlayerDialog } from "./player-dialog.tsx";
import "./records.css";

const PAGE_SIZE = 50;

interface TableProps {
  title: string;
  standings: Standing[];
  onOpen(standing: Standing): void;
}

function Table({ title, standings, onOpen }: TableProps): JSX.Element | null {
  if (standings.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <table class="standings">
        <thead class="soft">
          <tr>
            <th scope="col">{t.records.player}</th>
            <th scope="col">{t.records.wins}</th>
            <th scope="col">{t.records.losses}</th>
            <th scope="col">{t.records.streak}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => (
            <tr key={standing.key}>
              <th scope="row">
                <button type="button" class="row" onClick={() => onOpen(standing)}>
                  <Face character={standing.character} />
                  <span>{nameOf(standing)}</span>
                </button>
              </th>
              <td>{standing.wins}</td>
              <td>{standing.losses}</td>
              <td>{standing.streak}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Records(): JSX.Element {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [changes, setChanges] = useState(0);
  const [opened, setOpened] = useState<Standing | null>(null);
  const answer = useAnswer("records:list", { limit }, changes);
  const standings = answer?.ok ? answer.value : [];
  const people = standings.filter(({ computer }) => !computer);
  return (
    <Page title={t.records.title}>
      {answer && standings.length === 0 && (
        <div class="card message stack">
          <Face character="owl" />
          <p>{answer.ok ? t.records.none : t.reasons[answer.reason]}</p>
        </div>
      )}
      <div class="spread">
        <Table title={t.records.people} standings={people} onOpen={setOpened} />
        <Table
          title={t.records.computers}
          standings={standings.filter(({ computer }) => computer)}
          onOpen={setOpened}
        />
      </div>
      {people.length >= limit && (
        <Button icon="plus" look="glass" onClick={() => setLimit(limit + PAGE_SIZE)}>
          {t.records.more}
        </Button>
      )}
      {opened && (
        <PlayerDialog standing={opened} onForgotten={() => setChanges(changes + 1)} onClose={() => setOpened(null)} />
      )}
    </Page>
  );
}
