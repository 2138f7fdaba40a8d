// MLflow applies a link's view once, and on Back or reload shows the browser's saved view instead.
// So press its button that saves the link's view. The notice of that is not needed.
const button = (name) => `[data-component-id="mlflow.experiment_page.shared_view.${name}"]`;
new MutationObserver(() => {
  document.querySelector(button("override"))?.click();
  document.querySelector(button("override_undo"))?.closest("[class*=notice-closable]")
    ?.style.setProperty("display", "none");
}).observe(document, { childList: true, subtree: true });

// MLflow saves one view for an experiment. The tab keeps one for each sweep, which the path names.
const { getItem, setItem } = Storage.prototype;
const isView = (key) => String(key).includes("-ExperimentPage-");
Storage.prototype.getItem = function (key) {
  const kept = isView(key) ? getItem.call(sessionStorage, location.pathname + key) : null;
  return kept ?? getItem.call(this, key);
};
Storage.prototype.setItem = function (key, value) {
  if (isView(key)) setItem.call(sessionStorage, location.pathname + key, value);
  setItem.call(this, key, value);
};

// The assistant would open itself over a third of the table.
localStorage.setItem("mlflow.assistant.fab.autoOpenedOnFirstLoad_v1", "true");
