import { readBoard } from "../../../../shared/files/board/read.ts";
import { readQuestions } from "../../../../shared/files/questions/read.ts";

const READERS = { board: readBoard, questions: readQuestions };
export type Readers = typeof READERS;

self.onmessage = ({ data: [kind, input, options] }) =>
  postMessage({ reading: READERS[kind as keyof Readers](input, options) });
