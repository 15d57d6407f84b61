import { createRoot } from "react-dom/client";
import { language } from "../shell/language.ts";
import { readReport } from "./read-report.ts";
import { ReportPage } from "./report-page.tsx";
import "./report.css";

document.documentElement.lang = language;
createRoot(document.getElementById("root")!).render(<ReportPage report={readReport()} />);
