import { workerData } from "node:worker_threads";
import { serveJobs } from "../../threads/serve-jobs.ts";
import { parseUpload, previewUpload } from "./upload.ts";

const jobs = { preview: () => previewUpload(workerData), table: () => parseUpload(workerData) };
export type UploadJobs = typeof jobs;

serveJobs(jobs);
