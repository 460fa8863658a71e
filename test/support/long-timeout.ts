import { jest } from "@jest/globals";

// The caller chooses the size of a fuzz or differential run. Each request, batch and wait in it has its own time limit.
const ONE_WEEK_IN_MILLISECONDS = 7 * 24 * 3600 * 1000;
jest.setTimeout(ONE_WEEK_IN_MILLISECONDS);
