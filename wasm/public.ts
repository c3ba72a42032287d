// What the package exports beside createEngine. Everything here has to keep working for good.
export { YoseError } from "./error";
export type { Engine } from "./methods";
export type * from "./types/board";
export type * from "./types/common";
export type * from "./types/games";
export type * from "./types/lessons";
export type * from "./types/order";
export type { BoardScript, Frame, RecordOptions, Step, Vertex } from "./types/position";
export type * from "./types/problem";
export type * from "./types/report";
export type * from "./types/review";
export type { EngineOptions } from "./worker/thread-count";
