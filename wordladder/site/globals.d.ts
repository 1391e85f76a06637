/** What `publish` defines at the top of worker.js. */
declare const SITE: {
  /** The name of the folder that holds this version. */
  version: string;
  /** Those of its files to keep from the first visit. */
  files: string[];
  /** The HTML of each page. */
  pages: Record<string, string>;
};
