// Prints the campaign's balance table: npm run balance [-- --runs N SECTION...]

import {report} from './report.js';
import {SECTIONS, baselineOf} from './sections.js';

report(SECTIONS, baselineOf, 360);
