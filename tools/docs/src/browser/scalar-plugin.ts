import { type ConsoleOperation, consoleRequest } from "./console-request.ts";
import { type CodeSample, requestSamples } from "./request-samples.ts";

/** The part of a Vue component's instance that is used here. */
interface Instance {
  $parent: Instance | null;
  $emit(event: string, payload: object): void;
  operation: ConsoleOperation;
  eventBus?: { on(event: string, listener: (payload: { name: string }) => void): void };
}

const NO_SAMPLE: CodeSample = { lang: "plaintext", label: "No sample", source: "Only a JSON body has one." };

/** Mends what Scalar has no option for. Its components draw nothing. */
export function scalarPlugin(): object {
  return {
    name: "codesec",
    extensions: [],
    views: { "content.start": [{ component: typeLinks }] },
    apiClientPlugins: [{ components: { request: { component: liveSamples } }, on: showReply }],
  };
}

/** Scalar scrolls to a type and leaves the address alone, so that Back would leave the reference. */
const typeLinks = {
  inheritAttrs: false,
  render: (): null => null,
  mounted(this: Instance): void {
    let reference = this.$parent;
    while (reference && !reference.eventBus) reference = reference.$parent;
    reference?.eventBus?.on("scroll-to:model-by-name", ({ name }) =>
      history.pushState({}, "", `#types/${name}`),
    );
  },
};

/** Scalar shows `x-codeSamples` as fixed text, so the console's copy is written again after each edit. */
const liveSamples = {
  inheritAttrs: false,
  props: ["operation"],
  emits: ["operation:update:extension"],
  render: (): null => null,
  computed: {
    samples(this: Instance): CodeSample[] {
      const request = consoleRequest(this.operation);
      return request ? requestSamples(request) : [NO_SAMPLE];
    },
  },
  watch: {
    samples: {
      immediate: true,
      flush: "post",
      handler(this: Instance, samples: CodeSample[]): void {
        this.$emit("operation:update:extension", { "x-codeSamples": samples });
      },
    },
  },
};

/** On a narrow screen the reply is under the request, out of sight. */
function showReply({ event }: { event: string }): void {
  if (event !== "hooks:on:request:complete") return;
  // The reply is drawn after this event, and the console can't scroll that far before.
  requestAnimationFrame(() => {
    const reply = document.querySelector('.scalar-client [aria-label="Response"]');
    if (reply && reply.getBoundingClientRect().top > innerHeight / 2) reply.scrollIntoView();
  });
}
