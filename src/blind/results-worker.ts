import { workerData } from "node:worker_threads";
import { openStore } from "../store/store.ts";
import { serveJobs } from "../threads/serve-jobs.ts";
import { createResults } from "./results.ts";

serveJobs({ ...createResults(await openStore(workerData)), exit: () => process.exit() });
