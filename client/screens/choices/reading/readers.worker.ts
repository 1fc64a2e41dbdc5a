import { readBoard } from "../../../../shared/files/board/read.ts";
import { readQuestions } from "../../../../shared/files/questions/read.ts";
import { readNames } from "../../../../shared/lesson/read-names.ts";

const READERS = { board: readBoard, questions: readQuestions, names: readNames };
export type Readers = typeof READERS;

self.onmessage = ({ data: [kind, input, options] }) =>
  postMessage({ reading: READERS[kind as keyof Readers](input, options) });
