import type { JSX } from "preact";
import type { Report } from "../../../wasm/types/report";
import type { DocumentOptions } from "../../app/documents";
import { Card } from "../../ui/card";
import { type Tab, Tabs } from "../../ui/tabs";
import { SimplestForm } from "./simplest-form";

interface StudyTabsProps {
  input: string;
  report: Report;
  options: DocumentOptions;
  onOptions(options: DocumentOptions): void;
  region: number;
  onSelectRegion(region: number): void;
}

/** Everything beyond the answer itself. Only the open tab calculates. */
export function StudyTabs(props: StudyTabsProps): JSX.Element {
  const { input, report, region } = props;
  const tabs: Tab[] = [
    {
      id: "simplest",
      label: "Simplest form",
      render: () => <SimplestForm input={input} report={report} region={region} />,
    },
  ];
  return (
    <Card class="study-card">
      <Tabs label="Study the position" tabs={tabs} />
    </Card>
  );
}
