// tesseract.js is bundled, with its worker as an entry of its own. As a dependency, its install script
// would make pnpm 11 and later refuse to install Viva, and DSH installs its plugins with pnpm.
import 'tesseract.js/src/worker-script/node/index.js'
