// Sends a rater's ratings, or in the offline file saves them for the owner to import.
const form = document.querySelector('form')

function tell(text, isFault = false) {
  const output = form.querySelector('output')
  output.textContent = text
  output.className = isFault ? 'fault' : ''
  output.scrollIntoView({ block: 'nearest' })
}

function save(packetId, label, review) {
  const link = document.createElement('a')
  const saved = JSON.stringify({ packet_id: packetId, ...review }, null, 2)
  link.href = URL.createObjectURL(new Blob([saved], { type: 'application/json' }))
  link.download = `viva-ratings-${label}-${review.reviewer_id}.json`
  link.click()
}

async function send(packetId, review, messages) {
  try {
    const response = await fetch(`../${packetId}/review`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(review),
    })
    const { error } = await response.json()
    if (error?.code === 'name-taken' && confirm(messages.replace))
      return await send(packetId, { ...review, replace: true }, messages)
    tell(error ? error.message[document.documentElement.lang] : messages.sent, Boolean(error))
  } catch {
    tell(messages.unreachable, true)
  }
}

form?.addEventListener('input', () => (form.querySelector('output').textContent = ''))

form?.addEventListener('submit', (event) => {
  event.preventDefault()
  const { packetId, label, isOffline, messages } = JSON.parse(form.dataset.settings)
  const answers = Array.from(form.querySelectorAll('fieldset'), (fields) => ({
    dimension: fields.dataset.dimension,
    score: Number(fields.querySelector(':checked').value),
    note: fields.querySelector('textarea').value.trim(),
  }))
  const review = { reviewer_id: form.elements.rater.value.trim(), judgments: answers.filter(({ score }) => score) }
  if (answers.some(({ score, note }) => note && !score)) return tell(messages.noteAlone, true)
  if (review.judgments.length === 0) return tell(messages.empty, true)
  if (!isOffline) return void send(packetId, review, messages)
  save(packetId, label, review)
  tell(messages.saved)
})
