import { embedded, pageHead } from '../report/html/frame.js';
import type { PageData } from './data.js';
import { REVIEW_STYLE } from './style.js';

/** Once the bundle is built, scripts/assets.js replaces this string with the bundled code of client/main.tsx. */
const SCRIPT = '/* The script of the review page. */';

export function reviewPage(data: PageData): string {
  return `${pageHead('Thrice review', REVIEW_STYLE, SCRIPT, !data.review)}
<body><div id="app"></div><noscript>This page needs JavaScript. Save the file, and open it in a browser.</noscript>
<script id="data" type="application/json">${embedded(data)}</script>
<script>${SCRIPT}</script></body></html>
`;
}
