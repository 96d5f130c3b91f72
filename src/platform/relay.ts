import * as v from "valibot";
import { Refusal } from "../rules/refusal.ts";
import { phraseOf } from "./i18n.ts";
import { requireCurrent, settled } from "./line.ts";
import { openChannel } from "./socket.ts";
import { isWriter, mayWrite } from "./writer.ts";

const RETRY_MS = 2000;
const TRIES = 15;
const ANSWERS_KEPT = 200;

const Request = v.object({ id: v.string(), intent: v.string(), data: v.unknown() });
const Answer = v.object({
  id: v.string(),
  result: v.optional(v.unknown()),
  refusal: v.optional(
    v.object({ key: v.string(), data: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))) }),
  ),
});
type Request = v.InferOutput<typeof Request>;
type Answer = v.InferOutput<typeof Answer>;

const handlers = new Map<string, (data: unknown, sender: User.Stored) => Promise<unknown>>();
const answers = new Map<string, Promise<Answer | undefined>>();
const waiting = new Map<string, (answer: Answer) => void>();

const sendRequest = openChannel("request", Request, (request, sender) => {
  void answerIfWriter(request, sender).then((answer) => {
    if (answer) sendAnswer(answer);
  });
});

const sendAnswer = openChannel("answer", Answer, (answer, sender) => {
  if (sender.isGM) waiting.get(answer.id)?.(answer);
});

/**
 * Defines something that any client may ask of the writer, and returns the function that asks.
 *
 * The handler gets checked data and the true sender, whose right it must test. A request is sent again
 * until it is answered, perhaps to another GM, so the handler must be safe to repeat. It refuses by throwing a
 * `Refusal`, which the asking function throws in turn. Data and result are JSON, and reach every client.
 * With `withoutGM`, the handler runs on the asking client when no GM is connected.
 */
export function defineIntent<Data, Result>(
  intent: string,
  schema: v.GenericSchema<Data>,
  handler: (data: Data, sender: User.Stored) => Promise<Result>,
  { withoutGM = false } = {},
): (data: Data) => Promise<Result> {
  handlers.set(intent, async (data, sender) => {
    const parsed = v.safeParse(schema, data);
    if (!parsed.success)
      throw new Refusal("BS.Error.Malformed", { field: v.getDotPath(parsed.issues[0]) ?? intent });
    return handler(parsed.output, sender);
  });
  return async (data) => {
    const { result, refusal } = await ask({ id: foundry.utils.randomID(), intent, data }, withoutGM);
    if (refusal) throw new Refusal(refusal.key, refusal.data);
    // The answer comes from this same handler, in a GM's tab.
    return result as Result;
  };
}

async function ask(request: Request, withoutGM: boolean): Promise<Answer> {
  for (let tries = 0; tries < TRIES; tries += 1) {
    await settled();
    const { activeGM } = game.users;
    if (!activeGM && !withoutGM) throw new Refusal("BS.Error.NoGM");
    if (!activeGM || game.user.isActiveGM) requireCurrent();
    const answer = activeGM
      ? ((await answerIfWriter(request, game.user)) ?? (await askOverSocket(request)))
      : await answerOnce(request, game.user);
    if (answer) return answer;
  }
  throw new Refusal("BS.Error.NoAnswer");
}

function askOverSocket(request: Request): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const finish = (answer?: Answer): void => {
      clearTimeout(timer);
      waiting.delete(request.id);
      resolve(answer);
    };
    const timer = setTimeout(finish, RETRY_MS);
    waiting.set(request.id, finish);
    sendRequest(request);
  });
}

async function answerIfWriter(request: Request, sender: User.Stored): Promise<Answer | undefined> {
  return (await isWriter()) ? answerOnce(request, sender) : undefined;
}

function answerOnce(request: Request, sender: User.Stored): Promise<Answer | undefined> {
  const key = `${sender.id}.${request.id}`;
  const answer =
    answers.get(key) ??
    run(request, sender).then((given) => {
      if (!given.refusal || mayWrite()) return given;
      // The job was cut short, so whoever writes next finishes it when the request comes again.
      answers.delete(key);
      return undefined;
    });
  answers.set(key, answer);
  if (answers.size > ANSWERS_KEPT) answers.delete(answers.keys().next().value ?? key);
  return answer;
}

async function run({ id, intent, data }: Request, sender: User.Stored): Promise<Answer> {
  try {
    const handler = handlers.get(intent);
    if (!handler) throw new Refusal("BS.Error.Malformed", { field: intent });
    return { id, result: await handler(data, sender) };
  } catch (error) {
    return { id, refusal: phraseOf(error) };
  }
}
