import { databaseUnderTest } from "../../tests/support/postgres.ts";
import { testThreadedResults } from "../../tests/support/threaded-results-suite.ts";

testThreadedResults(databaseUnderTest);
