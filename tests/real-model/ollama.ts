// A real model server on loopback: conda-forge's Ollama with a small model, both kept under .cache.
import { execFileSync, spawn } from 'node:child_process'
import { createWriteStream, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { vi } from 'vitest'
import { packagePath } from '../../src/package-root.ts'
import { freePort } from '../support/free-port.ts'

const REPOSITORY = 'HuggingFaceTB/SmolLM2-1.7B-Instruct'
const MODEL = 'smollm2:1.7b'
const FILES = [
  'config.json',
  'generation_config.json',
  'special_tokens_map.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'model.safetensors',
]
const cache = packagePath('.cache/real-model')
const ollama = join(cache, 'ollama/bin/ollama')

async function download(): Promise<string> {
  const folder = join(cache, basename(REPOSITORY))
  mkdirSync(folder, { recursive: true })
  for (const file of FILES.filter((name) => !existsSync(join(folder, name)))) {
    const response = await fetch(`https://huggingface.co/${REPOSITORY}/resolve/main/${file}`)
    if (!response.ok || !response.body) throw new Error(`Cannot download ${file} of ${REPOSITORY}: ${response.status}`)
    await pipeline(response.body, createWriteStream(join(cache, 'partial')))
    renameSync(join(cache, 'partial'), join(folder, file))
  }
  return folder
}

export async function startOllama() {
  if (!existsSync(ollama)) {
    execFileSync(
      'micromamba',
      ['create', '-y', '-q', '-p', join(cache, 'ollama'), '-c', 'conda-forge', 'ollama=*=cpu*'],
      { stdio: 'inherit' },
    )
  }
  const host = `127.0.0.1:${await freePort()}`
  const env = { ...process.env, HOME: cache, OLLAMA_HOST: host, OLLAMA_NO_CLOUD: '1', OLLAMA_CONTEXT_LENGTH: '4096' }
  const server = spawn(ollama, ['serve'], { env, stdio: 'ignore' })
  process.once('exit', () => server.kill())
  const models = await vi.waitFor(async () => (await fetch(`http://${host}/v1/models`)).text(), {
    timeout: 60_000,
    interval: 250,
  })

  if (!models.includes(MODEL)) {
    const template =
      '{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n'
    const modelfile = join(cache, 'Modelfile')
    writeFileSync(modelfile, `FROM ${await download()}\nTEMPLATE """${template}"""\nPARAMETER stop <|im_end|>\n`)
    execFileSync(ollama, ['create', MODEL, '--quantize', 'q4_K_M', '--file', modelfile], {
      env,
      stdio: 'pipe',
      maxBuffer: Infinity,
    })
  }
  return { env: { VIVA_MODEL_URL: `http://${host}/v1`, VIVA_MODEL: MODEL }, stop: () => server.kill() }
}
