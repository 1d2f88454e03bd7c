export const id = 4567;
export const ids = [4567];
export const modules = {

/***/ 14567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ shardName),
/* harmony export */   FX: () => (/* binding */ RESULT_FILE),
/* harmony export */   RB: () => (/* binding */ workflowPath),
/* harmony export */   Ri: () => (/* binding */ baselineName),
/* harmony export */   T2: () => (/* binding */ BASELINE_PREFIX),
/* harmony export */   W1: () => (/* binding */ RESULT_NAME),
/* harmony export */   ab: () => (/* binding */ BASELINE_EVENTS),
/* harmony export */   e6: () => (/* binding */ reportName),
/* harmony export */   j4: () => (/* binding */ shardPattern),
/* harmony export */   x5: () => (/* binding */ resultName),
/* harmony export */   z2: () => (/* binding */ JOB_TAG)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22497);

/** Runs of other events, such as `pull_request_target` and `workflow_run`, look like the branch's and handle forks' data. */
const BASELINE_EVENTS = ['push', 'workflow_dispatch', 'schedule'];
/** The tag that says which job of a workflow made a result. */
const JOB_TAG = 'job';
// Of the artifacts' names, only a baseline's repeats when a run is attempted again.
/** The one file in a baseline's, a shard's or a result's artifact. */
const RESULT_FILE = 'result.json';
const BASELINE_PREFIX = 'thrice-baseline-';
/** The hash keeps `a/b.json` apart from `a-b.json`. */
function baselineName(suite) {
    return `${BASELINE_PREFIX}${suite.replace(/[^\w.-]+/g, '-').slice(-60)}-${(0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)(suite).slice(0, 8)}`;
}
const resultName = (job, attempt) => `thrice-result-${job}-${attempt}`;
const RESULT_NAME = /^thrice-result-(?<slot>[0-9a-f]{16})-(?<attempt>\d+)$/;
const reportName = (job, attempt) => `thrice-report-${job}-${attempt}.html`;
const shardPrefix = (suites) => `thrice-shard-${(0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)([...suites].sort()).slice(0, 8)}`;
/** With the result's id in it, a shard that two jobs ran is uploaded twice, and the merge can say so. */
function shardName({ suite_names, shard, id }, attempt) {
    return `${shardPrefix(suite_names)}-${shard?.index}of${shard?.total}-${attempt}-${id}`;
}
function shardPattern(suites) {
    return new RegExp(`^${shardPrefix(suites)}-(?<slot>\\d+of\\d+)-(?<attempt>\\d+)-`);
}
/** GitHub gives a workflow's path with the repository before it and `@ref` after it, or without. */
function workflowPath(reference) {
    return reference?.match(/\.github\/workflows\/[^/@]+/)?.[0];
}


/***/ })

};
