// Keeps the body's data-state: loading until the first answer, then working or ready.

let tasks = 0;
let live = false;

export async function working<Result>(task: () => Promise<Result>): Promise<Result> {
  tasks += 1;
  show();
  try {
    return await task();
  } finally {
    tasks -= 1;
    show();
  }
}

export function goLive(): void {
  live = true;
  show();
}

function show(): void {
  if (live) document.body.dataset.state = tasks ? "working" : "ready";
}
