// The page's policy forbids `eval`, which zod tries as it builds its first schema, and Firefox logs that as an error.
import { config } from 'zod';

config({ jitless: true });
