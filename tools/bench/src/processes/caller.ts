import { answer } from "../child.ts";
import { CLIENTS, type ClientName } from "../clients.ts";

const [name, url] = process.argv.slice(2) as [ClientName, string];
const ready = CLIENTS[name](url);

answer(async (calls: number) => {
  const getProject = await ready;
  const before = process.cpuUsage();
  for (let call = 0; call < calls; call++) {
    const { project } = (await getProject()) as { project: { id: number } };
    if (project.id !== 42) throw new Error(`${name} gave a wrong answer.`);
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / calls;
});
