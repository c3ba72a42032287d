import type { JSX } from "preact";
import { openExample } from "../../state/documents";
import { Button } from "../../ui/button";
import { PageHeader } from "../../ui/page-header";
import { chapters, type Term } from "./terms";
import "./glossary-page.css";

function Entry({ name, meaning, example }: Term): JSX.Element {
  return (
    <div class="glossary-entry">
      <dt>{name}</dt>
      <dd>
        <p>{meaning}</p>
        {example && (
          <Button
            variant="quiet"
            icon="trees"
            onClick={() => openExample({ version: 1, page: "trees", input: example, options: {} })}
          >
            Try <code>{example}</code>
          </Button>
        )}
      </dd>
    </div>
  );
}

export function GlossaryPage(): JSX.Element {
  return (
    <div class="stack glossary">
      <PageHeader title="Glossary" lead="The words that Yose uses, and what it means by them." />
      {Object.entries(chapters).map(([title, terms]) => (
        <section key={title}>
          <h2>{title}</h2>
          <dl>
            {terms.map((term) => (
              <Entry key={term.name} {...term} />
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
