/// <reference lib="dom" />
import { conversationView } from './conversation.js';
import { detailView } from './detail.js';
import { elements } from './elements.js';
import { filterBar } from './filters.js';
import { gridView } from './grid.js';
import { type Parts, start } from './start.js';

const parts: Parts = { elements, gridView, filterBar, detailView, conversationView };

const sources = Object.entries(parts).map(([name, part]) => `${name}: ${part}`);

/**
 * The page's script, made of these functions' own source. So each of them may use only its parameters and the
 * browser's globals, and this folder's other files import types alone.
 */
export const SCRIPT = `(${start})({\n${sources.join(',\n')}\n});`;
