// Types that the page's scripts and tests share, and parts of browsers that TypeScript lacks.

/** A block game, as a script's `state` line describes it. */
interface BlockGame {
  phase: "falling" | "clearing" | "waiting" | "paused" | "over";
  score: number;
  lines: number;
  level: number;
  pieces: number;
  well: string[];
  piece: [column: number, row: number][] | null;
  /** Only the modern rules have it. */
  hold?: string | null;
}

/** A button in an adventure's lists. Its middle is a VGA pixel. */
interface ListedWord {
  label: string;
  x: number;
  y: number;
  pane: string;
  dim: boolean;
}

/** A script's `state` line. docs/commands.md lists the fields of each screen. */
interface State {
  frame: number;
  program: string;
  screen: string;
  game?: BlockGame | null;
  games?: BlockGame[];
  count_in?: number;
  option?: string;
  notice?: string;
  /** An adventure's page, and the line that is being typed. */
  text?: string[];
  input?: string;
  more?: boolean;
  buttons?: ListedWord[];
  [field: string]: unknown;
}

/** The loader leaves the WebAssembly here for the main script. */
declare var unpackedProgram: Uint8Array<ArrayBuffer> | undefined;

/** What the page offers to other scripts. */
declare var retrace: { state(): State };

interface Navigator {
  /** Only Chromium has it, and only on a secure origin. */
  keyboard?: {
    getLayoutMap(): Promise<Map<string, string>>;
    lock(codes: string[]): Promise<void>;
  };
}
