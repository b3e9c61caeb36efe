/** What several parts use comes with the page. Otherwise each of these would be a request. */

import "./browser/changes.js";
import "./pieces/composing.js";
import "./pieces/confirming.js";
import "./pieces/draft.js";
import "./pieces/marking.js";
import "./pieces/menu-button.js";
import "./pieces/names.js";
import "./pieces/page-lines.js";
import "./pieces/scrolling.js";
import "./pieces/share.js";
import "./pieces/typing.js";
