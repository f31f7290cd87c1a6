// Prints the campaign's balance table: npm run balance [-- --runs N SECTION...]

import {report} from './report.js';
import {SECTIONS, yardstickOf} from './sections.js';

report(SECTIONS, yardstickOf, 360);
