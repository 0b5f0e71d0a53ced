// Between the page and the worker that runs Python. It answers each order, in turn.

export type Order =
  | { kind: "start"; wasm: ArrayBuffer; stdlib: ArrayBuffer; env: Record<string, string> }
  | { kind: "install"; zip: ArrayBuffer }
  | { kind: "call"; name: string; request: string; data?: ArrayBuffer };

export type Reply = { answer?: string | Uint8Array<ArrayBuffer> } | { crash: string };
