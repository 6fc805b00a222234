import { describeContract } from './testing/contract/index.ts'
import { useMemoryDriver } from './testing/memory-driver.ts'

describeContract(useMemoryDriver())
