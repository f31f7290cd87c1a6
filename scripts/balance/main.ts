// Prints the campaign's balance table: npm run balance [-- --runs N SECTION...]

import {report} from './report.js';
import {baselineOf, SECTIONS} from './sections.js';

report(SECTIONS, baselineOf, 360);
