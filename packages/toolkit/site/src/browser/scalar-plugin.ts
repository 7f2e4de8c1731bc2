import { followConsole } from "./console-history.ts";
import { type ConsoleOperation, consoleRequest } from "./console-request.ts";
import { type CodeSample, requestSamples } from "./request-samples.ts";

/** The part of a Vue component's instance that is used here. */
interface Instance {
  $parent: Instance | null;
  $emit(event: string, payload: object): void;
  operation: ConsoleOperation;
  eventBus?: {
    on(event: string, listener: (payload: { name: string }) => void): void;
    emit(event: string): void;
  };
}

const NO_SAMPLE: CodeSample = { lang: "plaintext", label: "No sample", source: "Only a JSON body has one." };

/** Mends what Scalar has no option for. Its components draw nothing. */
export function scalarPlugin(): object {
  return {
    name: "site",
    extensions: [],
    views: { "content.start": [{ component: addressBar }] },
    apiClientPlugins: [{ components: { request: { component: liveSamples } }, on: showResponse }],
  };
}

/** Scalar adds nothing to the history for a type's link or the console, so Back would leave the reference. */
const addressBar = {
  inheritAttrs: false,
  render: (): null => null,
  mounted(this: Instance): void {
    let reference = this.$parent;
    while (reference && !reference.eventBus) reference = reference.$parent;
    reference?.eventBus?.on("scroll-to:model-by-name", ({ name }) =>
      history.pushState({}, "", `#types/${name}`),
    );
    followConsole(() => reference?.eventBus?.emit("ui:close:client-modal"));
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

/** On a narrow screen the response is under the request, out of sight. */
function showResponse({ event }: { event: string }): void {
  if (event !== "hooks:on:request:complete") return;
  // The response is drawn after this event, and the console can't scroll that far before.
  requestAnimationFrame(() => {
    const response = document.querySelector('.scalar-client [aria-label="Response"]');
    if (response && response.getBoundingClientRect().top > innerHeight / 2) response.scrollIntoView();
  });
}
