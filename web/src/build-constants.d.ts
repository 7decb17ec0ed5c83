// Values that the build writes into the bundles, and what one bundle leaves for another.

interface Asset {
  url: string;
  bytes: number;
  integrity: string;
}

interface Window {
  headStart?: { worker: Worker; missed: Event[] };
}

declare const FLOOR: Record<string, string>;
declare const VERSION: string;
/** By language, then by the English. */
declare const FIRST_SCREENS: Record<string, string | undefined>;
declare const TRANSLATIONS: Record<string, Record<string, string>>;
declare const WORKER_URL: string;
declare const SNAPSHOT_ID: string;
declare const REHEARSAL: string[];
declare const LOCK_FILE_INFO: object;
declare const RUNTIME: Record<"loader" | "glue" | "wasm" | "library" | "micropip" | "wheel", Asset>;
declare const PRECACHE: { url: string; revision: string | null; integrity: string }[];
