import { fork } from "node:child_process";
import { join } from "node:path";

export interface Child {
  ask<Answer>(question: string | number): Promise<Answer>;
  stop(): void;
}

/** Starts one of `processes/`, so that its CPU time and its garbage are its own. */
export function startChild(name: string, ...args: string[]): Child {
  const child = fork(join(import.meta.dirname, "processes", `${name}.ts`), args, {
    execArgv: ["--import", "tsx"],
  });
  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        const died = (): void => reject(new Error(`The ${name} process ${args.join(" ")} stopped.`));
        child.once("exit", died).once("message", (answer) => {
          child.off("exit", died);
          resolve(answer as never);
        });
        child.send(question);
      }),
    stop: () => child.kill(),
  };
}

/** In a child: answers each question, and ends with its parent. */
export function answer<Question>(respond: (question: Question) => Promise<unknown>): void {
  process.on("message", async (question) => process.send?.(await respond(question as Question)));
  process.on("disconnect", () => process.exit());
}

/** Runs `work` against a server in another process. */
export async function withServer<T>(
  name: string,
  setting: number,
  work: (url: string) => Promise<T>,
): Promise<T> {
  const server = startChild(name);
  try {
    return await work(await server.ask<string>(setting));
  } finally {
    server.stop();
  }
}
