// Python, seen from the page. It starts when it is first needed, and again after a crash.

import type { Calls, Fields, Problem } from "../calls";
import { site } from "../site";
import { browserLanguage } from "../words";
import { assetsOf, DownloadError, download, type Progress } from "./assets";
import type { Order, Reply } from "./messages";

/** Python's sentence for what it will not do. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.text);
  }
}

class Interpreter {
  private readonly worker = new Worker(site.worker, { type: "module" });
  private readonly waiting: Asker[] = [];
  private readonly installed = new Set<string>();
  failure: Error | undefined;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("crash" in data) this.stop(new Error(data.crash));
      else this.waiting.shift()?.resolve(data.answer);
    };
    // An error with no message is that of a script that did not come.
    this.worker.onerror = ({ message }) =>
      this.stop(message ? new Error(message) : new DownloadError());
  }

  async start(progress: Progress): Promise<this> {
    const [wasm, stdlib, ...zips] = await download(assetsOf(["runtime", "core"]), progress);
    if (!wasm || !stdlib) throw new Error("the site has no runtime");
    // Python takes its default language and paper from these, as it does on a computer.
    const env = { LC_MESSAGES: browserLanguage, LC_PAPER: navigator.language };
    await this.send({ kind: "start", wasm, stdlib, env }, [wasm, stdlib]);
    for (const zip of zips) await this.send({ kind: "install", zip }, [zip]);
    return this;
  }

  async install(bundles: string[], progress: Progress): Promise<void> {
    const wanted = bundles.filter((name) => !this.installed.has(name));
    for (const zip of await download(assetsOf(wanted), progress)) {
      await this.send({ kind: "install", zip }, [zip]);
    }
    for (const name of wanted) this.installed.add(name);
  }

  send(order: Order, handedOver: Transferable[] = []): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.waiting.push({ resolve, reject });
      this.worker.postMessage(order, handedOver);
    });
  }

  stop(failure: Error): void {
    this.failure = failure;
    this.worker.terminate();
    for (const { reject } of this.waiting.splice(0)) reject(failure);
  }
}

type Answer = string | Uint8Array | undefined;
interface Asker {
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

let current: { interpreter: Interpreter; started: Promise<Interpreter> } | undefined;
let startProgress: Progress = () => {};

export function onStarting(progress: Progress): void {
  startProgress = progress;
}

function running(): Promise<Interpreter> {
  if (!current || current.interpreter.failure) {
    const interpreter = new Interpreter();
    current = { interpreter, started: interpreter.start(startProgress) };
    current.started.catch((error) => interpreter.stop(error));
  }
  return current.started;
}

export async function install(bundles: string[], progress: Progress): Promise<void> {
  await (await running()).install(bundles, progress);
}

/** Throws a `Refusal`, a `DownloadError`, or whatever Python did not expect. */
export async function call<Name extends keyof Calls>(
  name: Name,
  fields: Fields,
  more: Calls[Name][0],
  data?: ArrayBuffer,
): Promise<Calls[Name][1]> {
  const request = JSON.stringify({ fields, ...more });
  const answer = await (await running()).send({ kind: "call", name, request, data });
  if (typeof answer !== "string") return answer as Calls[Name][1];
  const { value, problem, needs } = JSON.parse(answer);
  if (problem) throw new Refusal(problem);
  if (!needs) return value;
  await install([needs], () => {});
  return call(name, fields, more, data);
}
