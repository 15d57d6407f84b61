import { serveJobs } from "../threads/serve-jobs.ts";
import { readRequest } from "./read-request.ts";

serveJobs({ readRequest });
