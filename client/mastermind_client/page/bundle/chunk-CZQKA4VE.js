import{e as r,g as o,l as c,s as g}from"./chunk-YTMG2MSN.js";var d=["repeats","clues"];async function _(){try{return await(await fetch(`/static/${g}/catalog.json`)).json()}catch{return null}}function $(h,s,t,e){var u;let l=n=>e(n.target.value),a=s.map(n=>r`
<option value=${n.value} .selected=${n.value===t}>${n.label}</option>`),i=(u=s.find(({value:n})=>n===t))==null?void 0:u.description;return r`
<label class="field">${h}
<select aria-label=${h} @change=${l}>${a}</select>
${i?r`<small class="help">${i}</small>`:o}
</label>`}function v(h){for(let s of document.querySelectorAll("details"))s.contains(h)&&(s.open=!0)}var b=class{rules;settings={};#s={rules:{},settings:{}};#n=new Set;#t;#r;#e;constructor(s,t,e){this.#t=s,this.#e=t,this.#r=(e==null?void 0:e.settings)??{},this.rules={preset:(e==null?void 0:e.sheet.preset)??s.presets[0].name};for(let l of s.fields.filter(({part:a})=>a==="rules")){let a=(e==null?void 0:e.sheet[l.key])??null;a!==null&&a!==this.#l(l)&&(this.rules[l.key]=a)}}get hasChanges(){return Object.keys({...this.#s.rules,...this.#s.settings}).length>0}get mode(){return this.settings.mode??this.#r.mode}choosePreset(s){this.rules={preset:s,...this.#s.rules},this.#e()}startFrom(s){this.settings={...s,...this.#s.settings},this.#o()}draw(s,t){return r`
${this.#c()}
${this.drawFields(s.filter(({more:e})=>!e))}
<details>
<summary>${c.trc("a button: of settings","More")}</summary>
<div class="stack">${this.drawFields(s.filter(({more:e})=>e))}${t}</div>
</details>`}drawFields(s){let t=s.some(({scope:l})=>l==="room"),e=s.filter(({scope:l})=>!t||l!=="solo");return r`<div class="fields">${e.map(l=>this.#m(l))}</div>`}#c(){let s=this.#t.presets.map(({name:t,label:e,summary:l,description:a})=>({value:t,label:`${e} · ${l}`,description:`${l}. ${a}`}));return $(c.tr("Rules"),s,this.rules.preset,t=>this.choosePreset(t))}get#i(){let{presets:s}=this.#t;return s.find(({name:t})=>t===this.rules.preset)??s[0]}#l({key:s,default:t}){let e=this.#i,{pegs:l,colors:a,symbols:i,repeats:u}=this.rules;if(s==="guesses"){let n=a||!i,p=`${l??e.pegs}x${a??e.colors}`;return n?this.#t.usual_guesses[this.#i.name][p]??null:null}return s==="guess_repeats"?u??e.guess_repeats:e[s]??t}#p({part:s,key:t,default:e}){return s==="rules"?this.rules[t]??null:{[t]:e,...this.#r,...this.settings}[t]}#a(s,t){let{part:e,key:l}=s,a=d.includes(l)&&t===this.#l(s);for(let i of[this[e],this.#s[e]])i[l]=a?null:t,delete i[s.resets];this.#o(),this.#e()}#o(){for(let{key:s}of this.#t.fields.filter(t=>this.#h(t)))delete this.settings[s]}#h({only_in_mode:s}){return s!==""&&s!==this.mode}#m(s){let t=this.#p(s);if(this.#h(s))return o;if(s.key==="guess_repeats"&&(this.rules.repeats??this.#i.repeats))return o;switch(s.kind){case"choice":return $(s.label,s.choices,t??this.#l(s),e=>this.#a(s,e));case"switch":return this.#$(s,!!(t??this.#l(s)));case"text":return this.#g(s,t);default:return this.#b(s,t)}}#g(s,t){let e=l=>this.#a(s,l.target.value.trim()||null);return r`
<label class="field">${s.label}
<input aria-label=${s.label} autocomplete="off" autocapitalize="characters"
spellcheck="false" placeholder=${this.#u(s)}
.value=${String(t??"")} @change=${e}>
<small class="help">${s.help}</small>
</label>`}#u(s){return s.part==="settings"?s.only_in_mode?s.least:c.trc("in an empty field: not in use","off"):(this.rules[s.resets]?null:this.#l(s))??c.trc("in an empty field: automatic","auto")}#$(s,t){return r`
<label class="switch">
<input type="checkbox" .checked=${t} @change=${()=>this.#a(s,!t)}>
<span>${s.label} <small class="help">${s.help}</small></span>
</label>`}#b(s,t){let e=p=>{let m=p.target;this.#a(s,m.value===""?null:m.valueAsNumber)},l=p=>{v(p.target),this.#n.add(s.key),this.#e()},a=()=>{this.#n.delete(s.key),this.#e()},i=r`<small class="help">${s.help}</small>`,u=c.tr("{setting} must be a whole number from {least} to {most}.",{setting:s.label,least:String(s.least),most:String(s.most)}),n=r`<small class="help bad" role="alert">${u}</small>`;return r`
<label class="field number">${s.label}
<input type="number" inputmode="numeric" aria-label=${s.label} title=${s.help}
min=${s.least??o} max=${s.most??o}
placeholder=${this.#u(s)}
.value=${String(t??"")} @input=${a} @change=${e}
@invalid=${l}>
${this.#n.has(s.key)?n:o}
${s.part==="settings"?i:o}
</label>`}};export{_ as a,$ as b,b as c};
