// Prints the Uprising's balance table: npm run balance-uprising [-- --runs N SECTION...]

import {report} from '../balance/report.js';
import {SECTIONS, yardstickOf} from './sections.js';

report(SECTIONS, yardstickOf, 90);
