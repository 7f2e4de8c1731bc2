export { type NodeTransport, type NodeTransportOptions, nodeTransport } from "@codesec/runtime/node";
