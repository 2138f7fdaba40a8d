"""Three programs that know nothing of fairsel, each as its files."""

SHELL = {
    "count.sh": """
. "$(dirname "$0")/lib/base.sh"
echo step,left > "$3/metrics.csv"
for step in 1 2 3; do echo "$step,$(($1 - step))" >> "$3/metrics.csv"; done
echo "size=$1 total=$((BASE + 10 * $1 + $2))"
""",
    "lib/base.sh": "BASE=100\n",
}

TORCH = {
    "train.py": """
import argparse
import torch
from torch.utils.tensorboard import SummaryWriter
from model import build

parser = argparse.ArgumentParser()
parser.add_argument("--lr", type=float)
parser.add_argument("--seed", type=int)
parser.add_argument("--epochs", type=int, default=30)
args = parser.parse_args()
print(args)
torch.manual_seed(args.seed)
model, x = build(), torch.randn(64, 1)
with SummaryWriter() as writer:
    for epoch in range(args.epochs):
        loss = ((model(x) - 3 * x) ** 2).mean()
        model.zero_grad()
        loss.backward()
        for weights in model.parameters():
            weights.data -= args.lr * weights.grad
        writer.add_scalar("weight", model.weight.item(), epoch)
        print(f"Epoch {epoch}: train loss = {loss.item():.5f}")
print("Test error:", ((model(x) - 3 * x) ** 2).mean().item())
""",
    "model.py": "import torch\n\ndef build():\n    return torch.nn.Linear(1, 1)\n",
}

HYDRA = {
    "app.py": """
import logging
import hydra
import mlflow
from omegaconf import OmegaConf

@hydra.main(config_path="conf", config_name="config", version_base=None)
def main(cfg):
    print(OmegaConf.to_yaml(cfg))
    mlflow.set_tracking_uri("sqlite:///theirs.db")
    mlflow.set_experiment("theirs")
    with mlflow.start_run():
        mlflow.log_params(cfg.model)
        for step in range(cfg.length):
            mlflow.log_metric("loss", 1 / (1 + step), step=step)
        mlflow.log_metric("score", cfg.model.width + cfg.seed)
    logging.getLogger(__name__).info("Finished")

main()
""",
    "conf/config.yaml": "defaults:\n  - model: small\n  - _self_\nseed: 0\nlength: 3\n",
    "conf/model/small.yaml": "width: 2\n",
    "conf/model/large.yaml": "width: 8\n",
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
