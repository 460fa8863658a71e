// The entry point of a worker process: it runs each batch that its parent sends.
import { program } from "../../support/programs";
import { runBatch, type BatchTask } from "./batch";

const opa = program("opa");
process.on("message", (task: BatchTask) => void runBatch(opa, task).then((result) => process.send?.(result)));
process.on("disconnect", () => process.exit());
