import { type ComponentChildren, createPortal, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { frameWords } from '../../../shared/words/en/frame.js';
import { paperWords as words } from '../../../shared/words/en/members.js';
import { Choice } from './fields.js';
import { TableHead } from './figures.js';

export interface PaperProps {
  title: string;
  onClose(): void;
}

/** Takes the place of the page while it is open, so that what is printed is always what is seen. */
export function Paper({
  title,
  onClose,
  options,
  children,
}: PaperProps & { options?: VNode; children: ComponentChildren }): VNode {
  const printButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const [opener, top] = [document.activeElement as HTMLElement | null, scrollY];
    printButton.current?.focus();
    return () =>
      queueMicrotask(() => {
        opener?.focus();
        scrollTo({ top });
      });
  }, []);
  return createPortal(
    <main class="paper" aria-label={title} onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <div class="buttons">
        <button type="button" onClick={onClose}>
          {frameWords.controls.close}
        </button>
        {options}
        <button ref={printButton} type="button" class="primary" onClick={() => print()}>
          {words.print}
        </button>
      </div>
      <div class="sheets">{children}</div>
    </main>,
    document.body,
  );
}

export interface PrintedTable {
  heading: string;
  columns: string[];
  rows: (string | number)[][];
}

export function PrintedTables({ tables, ...paper }: PaperProps & { tables: PrintedTable[] }): VNode {
  return (
    <Paper {...paper}>
      <header class="heading">
        <h1>
          <bdi>{paper.title}</bdi>
        </h1>
        <span>{words.date({ at: Date.now() })}</span>
      </header>
      {tables.map(
        ({ heading, columns, rows }) =>
          rows.length > 0 && (
            <section key={heading}>
              <h2>{heading}</h2>
              <table>
                <TableHead headings={columns} />
                <tbody>
                  {rows.map((row, place) => (
                    <tr key={place}>
                      {row.map((cell, column) => (
                        <td key={column}>
                          <bdi>{cell}</bdi>
                        </td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
            </section>
          ),
      )}
    </Paper>
  );
}

/** Those who come later are thanked for taking part, and their place is not named. */
const PLACES_NAMED = 3;

export interface Placed {
  name: string;
  rank: number;
}

export function Certificates({ placed, at, ...paper }: PaperProps & { placed: Placed[]; at: number }): VNode {
  const [who, setWho] = useState<'best' | 'all'>('best');
  const options = (
    <Choice<typeof who>
      legend={words.certificates}
      quiet
      options={[
        ['best', words.best],
        ['all', words.everybody],
      ]}
      value={who}
      onChange={setWho}
    />
  );
  return (
    <Paper {...paper} options={options}>
      {placed.map(
        ({ name, rank }, place) =>
          (who === 'all' || rank <= PLACES_NAMED) && (
            <section key={place} class="certificate">
              <img src="assets/icon.svg" alt="" />
              <h1>{words.certificate}</h1>
              <bdi class="awarded">{name}</bdi>
              <p>{words.places[rank - 1] ?? words.tookPart}</p>
              <h2>
                <bdi>{paper.title}</bdi>
              </h2>
              <footer>
                <span>{words.date({ at })}</span>
                <span>{words.signature}</span>
              </footer>
            </section>
          ),
      )}
    </Paper>
  );
}
