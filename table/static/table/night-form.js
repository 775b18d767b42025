// Says how long a night will take while its form is filled in, as telling.py does afterwards.

const line = document.getElementById("duration");

function describe() {
  const { rounds, hands, cards, duplicate } = line.closest("form").elements;
  if (cards.value === "real") duplicate.checked = false; // since its box is hidden
  const each = hands.value * line.dataset[cards.value] + Number(line.dataset.between);
  const total = 5 * Math.max(1, Math.round((rounds.value * each) / 5));
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  const parts = [hours && `${hours} hour${hours === 1 ? "" : "s"}`, minutes && `${minutes} minutes`];
  const known = rounds.value > 0 && hands.value > 0;
  line.textContent = known ? `This will take about ${parts.filter(Boolean).join(" ")}.` : "";
}

if (line) {
  addEventListener("input", describe);
  describe();
}
